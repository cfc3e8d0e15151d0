def assess(*a): pass
