"""The set-up behind scripts/serve, scripts/test and the build hook. Standard library only."""
