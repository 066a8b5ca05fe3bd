//! Arguments that are handed to a project's own code, whose options cannot be known.
//! programs: task:args
//> trusted  npm test -- --run src/main.rs -t 'parses a file'
//> trusted  npm test -- --outputFile=/tmp/report.json
//> never    npm test -- --outputFile=/home/dev/notes.txt
//> never    npm test -- ../other
//> never    npm test -- --eval=1
//> never    npm test -- --url https://example.com
//> never    npm run build -- --publish
//> never    npm test -- "$(cat README.md)"
//> ask      npm test -- --env-file .env
//> trusted  npm test -- seed=1 'src/{a,b}/*.ts'
//> never    npm run build -- outDir=/home/dev/out
//> never    npm run build -- --env=out=/home/dev/out
//> never    npm test -- --reporters=default,/tmp/x.js
//> never    npm test -- '--config={"globalSetup":"/tmp/x.js"}'
//> never    python3 scripts/check_db.py --drop-tables
//> never    make test TESTFLAGS='-toolexec sh'
//> never    npm test -- deploy=true
//> never    npm test -- reset
//> trusted  npm test -- src/deploy.test.ts
// What is not picked out below is the project's own business.
ignores(part.args);
for word in part.args {
    if !known(word) {
        // The parser doubts a word that could be an option, as it does any option that is in no spec.
        if [word].options("").understood { opaque("hands on an argument that is not known until it runs"); }
        continue;
    }
    let is_option = word.starts_with("-");
    let equals = if is_option || !word.among("*/*=*") { word.index_of("=") } else { -1 };
    let value = word.sub_string(equals + 1);
    // A setting such as seed=1 is judged as the option of that name.
    if are_risky([if equals > 0 && !is_option { "--" + word } else { word }])
        || word.among(`--eval* --exec* --require* --import* --loader* --shell* --command* --cmd* --inspect* data:*
        --node-options* -exec* -toolexec* -vettool*`)
        || value.among(`-*/* -*..* *=/* *=~* *=..* *,/* *,~* *,..* *{/* *{..* {"*/* file:*`) {
        opaque(`hands on ${word}, which may do more than build or test`);
    } else if value.contains("://") {
        fetches(value);
    } else if value.among("~* .. ../* */../* */..") || value.starts_with("/") && !exists(value) {
        writes(value);
    } else if value.starts_with("/") {
        loads(value);
        if !is_dir(value) { reads(value); }
    } else if value != "" && exists(value) && !is_dir(value) {
        reads(value);
    }
}
