# How a posting ends when only part of it was copied.

# The link that would have shown the rest.
teasers:
  - show more
  - see more
  - read more
  - view more
  - continue reading
  - show full description
  - see full description
  - read full description
  - view full description
  - see the full job description
  - view full job description
  - sign in to see more
  - log in to see more

# The same, but only straight after an ellipsis.
short_teasers: [more]

# Words that no sentence ends on.
dangling: [a, an, the, and, or, but, of, our, your, their, including, such as, that, which, whose, than]

# An ellipsis after one of these closes a list.
list_closers: [etc, and more, and so on]
