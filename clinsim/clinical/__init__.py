"""Clinical names, codes and units, shared by environments, policies and scorers."""
