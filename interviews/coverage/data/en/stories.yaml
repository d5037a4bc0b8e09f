# A story often starts with what was missing. A denial ends at one of these.
consequences: [", so ", " and so ", " so I ", " so we ", " thanks to ", " until I ", " until we "]
