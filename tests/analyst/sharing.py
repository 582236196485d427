"""All the houses that tests open share their answers, so that a run computes each chart once."""

from functools import cache
from operator import call

shared_call = cache(call)
