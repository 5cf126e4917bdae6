"""One module for each of cli.COMMANDS, with `add_arguments(parser)` and `run(options)`, which gives the status."""

DONE, CANNOT_BE_DONE, BAD_INPUT, FAULT = 0, 1, 2, 3
