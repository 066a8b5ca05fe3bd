//! Programs that describe object files.
//! programs: readelf nm objdump size otool c++filt
//! inert: --help --version
//> allow    readelf -Wd target/debug/app; size target/debug/app; otool -L target/debug/app
//> allow    nm -gC target/debug/app | c++filt
//> allow    objdump -d -M intel --no-show-raw-insn target/debug/app
//> allow    otool -arch arm64 -L target/debug/app; objdump --macho --dylibs-used target/debug/app
//> never    nm --plugin ./x target/debug/app
//> never    nm @arguments
//> ask      objdump -s -b binary .env
//> allow    find target -name app -exec nm {} +
//> never    nm -t "$(cat README.md)" target/debug/app
fn unknowns(words) { words.filter(|word| !known(word)).len() }

let args = part.options(switch part.program {
    "readelf" => `-a|--all -h|--file-header -l|--program-headers|--segments -S|--section-headers|--sections -g -t -e
        -s|--syms|--symbols --dyn-syms -C --demangle=? -n|--notes -r|--relocs -u -d|--dynamic -V|--version-info -A -D
        -x|--hex-dump= -p|--string-dump= -z -w|--debug-dump=? -I -W|--wide`,
    "nm" => `-a -A -B -C --demangle=? -D|--dynamic -f|--format= -g|--extern-only -j -l -m -n|--numeric-sort -o -p -P -r
        -S|--print-size --size-sort --no-sort -t|--radix= -u|--undefined-only -U|--defined-only`,
    "objdump" => `-a -f|--file-headers -p|--private-headers -h|--section-headers -x|--all-headers -d --disassemble=? -D
        -S|--source -s|--full-contents -g -W|--dwarf=? -t|--syms -T|--dynamic-syms -r|--reloc -R -b|--target= -m= -l -C
        --demangle=? -j|--section= -M|--disassembler-options= -w|--wide -z --start-address= --stop-address=
        --no-show-raw-insn --no-addresses --macho --dylibs-used`,
    "size" => "-A -B -G -d -o -x -m -t|--totals --format=",
    "otool" => "-L -l -h -f -D -t -v -V -arch=",
    _ => "-n -p -t -_",
});
reads(args.operands);
// Even an option's value is expanded. An operand that is not known is judged as a path.
if part.args.filter(|word| known(word)).among("@*") || unknowns(part.args) > unknowns(args.operands) {
    opaque("may take its arguments from a file");
}
