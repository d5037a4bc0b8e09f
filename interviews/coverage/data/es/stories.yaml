# A story often starts with what was missing. A denial ends at one of these.
consequences: [" así que ", " asi que ", " por eso ", " por lo que ", " gracias a ", " hasta que "]
