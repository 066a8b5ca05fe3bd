//! Programs that reach the desktop: its applications and its clipboard.
//! programs: open xdg-open pbcopy pbpaste wl-copy wl-paste xclip xsel
//> never    open docs/index.html
//> never    xdg-open https://example.com
//> never    cat README.md | pbcopy
//> never    pbpaste
//> never    wl-copy text; wl-paste; xsel -b
//> ask      xclip -selection clipboard ~/.ssh/id_rsa
opaque(if part.program.ends_with("open") { "starts an application" } else { "uses the clipboard" });
if part.program == "xclip" { reads(part.options("+go -selection|-sel= -i|-in -o|-out -t|-target=").operands); }
