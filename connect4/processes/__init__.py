"""Python processes that make calls for us, and never outlive us.

`multiprocessing` would run the caller's script again in each of them, cannot end or pause all that
one of them has started, and on Windows allows only 61.
"""
