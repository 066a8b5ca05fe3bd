#!/bin/sh
# A project can set PATH for hooks, so the binary is looked for in fixed folders only.
for folder in "$HOME/.cargo/bin" "$HOME/.local/bin" /usr/local/bin /opt/homebrew/bin /usr/bin; do
    if [ -x "$folder/hallpass" ]; then
        exec "$folder/hallpass" hook --host claude "$@"
    fi
done
echo "hallpass is not installed, so nothing is judged. Install it, or link to it from ~/.local/bin." >&2
exit 1
