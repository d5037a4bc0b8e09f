"""What admins see of background work. It is here because it spans every app's chores."""
