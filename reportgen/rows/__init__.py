"""From files read by role to the rows that every model is scored on."""
