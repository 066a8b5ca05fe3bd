//! unfinished: say here what this program does.
//> never unfinished --anything
let args = part.options("-v|--verbose -o|--output=write");
reads(args.operands);
// Remove this line once the script names every effect that the program can have.
opaque("is not fully described yet");
