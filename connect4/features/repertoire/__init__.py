"""Beat Perfect, or a study to drill: what is mastered, and what comes next."""
