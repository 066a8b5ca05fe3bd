//! Pagers and viewers: read their operands.
//! programs: less more bat batcat man whatis apropos
//! inert: --help --version
//> allow    less -RN README.md
//> allow    git log | more
//> allow    bat -p --paging=never -r 1:20 src/main.rs
//> allow    batcat README.md
//> allow    man mkfs; man 5 crontab; whatis ls; apropos disk
//> never    less '+!./x' README.md
//> never    less -o out.txt
//> never    bat --pager ./x README.md
//> never    bat cache --build
//> never    man -P ./x ls
//> never    man ./page.1
//> ask      less .env
if part.program.among("man whatis apropos") {
    let args = part.options("-a|--all -f|--whatis -k|--apropos -w|--where|--path -s=");
    for word in args.operands { if word.contains("/") || !known(word) { opaque("may format a file"); } }
    ignores(args.operands);
    return;
}
let is_bat = part.program.starts_with("bat");
let args = part.options(if is_bat {
    `-p|--plain -P|--no-pager --paging= -n|--number -A|--show-all -l|--language= -r|--line-range= -H|--highlight-line=
    --style= --color= --theme= --decorations= --wrap= --tabs= --terminal-width= --file-name= -s|--squeeze-blank -u`
} else {
    "-NUM -e -E -f -F -i -I -m -M -n -N -q -r -R -s -S -X"
});
reads(args.operands);
let has_command = if is_bat { known(args.first) && args.first == "cache" } else { args.operands.among("+*") };
if has_command { opaque("runs one of its own commands"); }
