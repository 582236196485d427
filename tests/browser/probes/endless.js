// Counts animations, and makes each last until it is skipped.
() => {
  const animate = Element.prototype.animate;
  window.animations = 0;
  Element.prototype.animate = function (keyframes) {
    window.animations++;
    return animate.call(this, keyframes, 1e7);
  };
};
