stopped-from-outside = a process of gen was stopped from outside, so there is no verdict. Run the command again.
