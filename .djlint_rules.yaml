# The formatter cannot shorten a long expression or sentence, so the linter asks for it.
- rule:
    name: B001
    message: Line is over 120 characters. Break it, or let Python work it out.
    flags: re.MULTILINE
    patterns:
      - ^.{121,}$
