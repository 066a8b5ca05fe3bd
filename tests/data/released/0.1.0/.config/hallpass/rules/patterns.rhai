//! patterns: one line for each `hallpass allow`, `ask` or `deny`. Edit it as you like.
if part.matches("acme status *") { allow(); }
if part.matches("./tools/sync.sh *") { allow(); }
if part.matches("AWS_PROFILE=dev aws s3 ls *") { allow(); }
if part.matches("uv run mytool *") { allow(); }
if part.matches("ssh build.example.com *") { waive("deny/ssh"); allow(); }
if part.matches("acme restart *") { ask("acme-restart", "The user wants to approve this command each time."); }
if part.matches("acme purge *") { deny("acme-purge", "Purging is for people."); }
