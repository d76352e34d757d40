"""A fight's private panels, pickers and exports."""
