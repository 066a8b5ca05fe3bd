//! rm, rmdir, unlink: delete their operands.
//! programs: rm grm rmdir unlink
//! inert: --help --version
//> trusted  rm -rf target
//> trusted  grm -f /tmp/out.log
//> trusted  rmdir /tmp/work
//> trusted  unlink /tmp/out.log
//> pass     rm -rf README.md
//> ask      rm -r src
//> ask      rm .env
//> deny     rm -fR ~
//> deny     rm --rec --force .git
//> deny     rm -rf --no-preserve-root /
let args = part.options(`-r|-R|--recursive -f|--force -d|--dir -i -I --interactive=? -v|--verbose -x|--one-file-system
    -P --preserve-root=? --no-preserve-root --ignore-fail-on-non-empty -p|--parents`);
for path in args.operands {
    let is_file = known(path) && exists(path) && !is_dir(path);
    if args.has("-r") && !is_file { deletes_tree(path); } else { deletes(path); }
}
