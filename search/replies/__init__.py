"""From a request to a tree, and from the tree to a whole move and its alternatives."""
