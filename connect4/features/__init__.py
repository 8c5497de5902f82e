"""One folder for each screen, and one for the explainer: see docs/architecture.md."""
