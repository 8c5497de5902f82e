"""An opening to practise: the person keeps its result against replies that vary."""
