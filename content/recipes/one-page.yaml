# About eight rooms: as much as the one-page adventure holds at 8 pt, with its whole texts and rules.
minutes: 67
