"""One module for each subcommand: a one-line docstring, add_arguments(parser) and run(args)."""
