"""The rules of stud, as a pure function of events. No I/O and no clock."""
