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
for word in part.args {
    let value = if word.starts_with("-") || !word.among("*/*=*") { word.sub_string(word.index_of("=") + 1) } else { word };
    if !known(word) {
        opaque("hands on an argument that is not known until it runs");
    } else if word.among(`--eval* --exec* --require* --import* --loader* --shell* --command* --cmd* --inspect* data:*
        deploy* publish* release migrate* push --deploy* --publish* --push* --upload* --migrate* --prod
        --delete* --drop* --destroy* --purge* --wipe* --truncate* --node-options* -exec* -toolexec* -vettool*`)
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
