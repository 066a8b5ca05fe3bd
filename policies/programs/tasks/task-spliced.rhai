//! Arguments that a task runner pastes into shell text without quoting them.
//! programs: task:spliced
//> trusted  make test ARGS='-v -run TestParse'
//> never    make test ARGS='; ./x'
//> never    make test TEST='$(shell ./x)'
let words = [];
for word in part.args {
    if !known(word) || word.contains("\n") || word.contains("\t")
        || word.among("*;* *&* *|* *$* *`* *<* *>* *(* *{* *'* *\"* *\\* *~*") {
        opaque("pastes shell syntax into a task");
    }
    for piece in word.split(" ") { if piece != "" { words.push(piece); } }
}
ignores(part.args);
delegate("task:args", words);
