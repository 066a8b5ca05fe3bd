//! releases: only CI makes release tags.
//! on: git
//> deny git tag v1.2.0
if part.matches("git tag v* *") { deny("tag", "Releases are tagged by CI."); }
