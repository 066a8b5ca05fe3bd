//! withlog: runs the rest of its words.
//> allow withlog git status
//> deny  withlog git push --force
runs(part.args);
