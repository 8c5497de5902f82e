"""How the page starts: what it shows before Python is there, and how Python takes over."""
