//! Programs that compute from their arguments and input alone: no option or operand names a file or changes anything.
//! programs: tr sleep expr yes factor cal ncal
//> allow    tr -d '\n' < README.md
//> allow    sleep 2
//> allow    expr 1 + 2
//> allow    yes | head -3
//> allow    factor 12
//> allow    cal 2026
//> allow    ncal -w
//> allow    sleep "$(cat README.md)"
ignores(part.args);
