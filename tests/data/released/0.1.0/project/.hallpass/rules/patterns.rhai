//! patterns: one line for each `hallpass allow`, `ask` or `deny`. Edit it as you like.
if part.matches("team-tool report *") { allow(); }
