//! js-wrappers: packages that start other commands.
//! programs: c8 nyc cross-env concurrently run-s run-p npm-run-all
//> trusted  c8 --reporter=text node --test
//> trusted  nyc report
//> never    nyc node server.js
//> trusted  cross-env NODE_ENV=test jest
//> never    cross-env NODE_OPTIONS=--require=/tmp/x.js jest
//> never    cross-env echo '$TOKEN'
//> trusted  run-s lint test
//> trusted  npm-run-all -p lint build
//> never    run-p test deploy
//> trusted  concurrently 'tsc --noEmit' 'eslint .'
//> deny     concurrently 'rm -rf ~'
//> trusted  concurrently npm:lint npm:test
delegate("js:project", []);
switch part.name {
    "c8" | "nyc" => {
        let args = part.leading(`-r|--reporter=load -n|--include= -x|--exclude= -a|--all --check-coverage --100
            --lines= --branches= --functions= --statements= --per-file --skip-full`);
        if args.first.among("report check-coverage") {
            args.rest.options("-r|--reporter=load --lines= --branches= --functions= --statements=");
            task("build");
        } else {
            runs(args.operands);
        }
    }
    "cross-env" => {
        let assignments = [];
        for word in part.args { if word.contains("=") { assignments.push(word); } else { break; } }
        if part.args.joined(" ").contains("$") { opaque("expands variables itself"); }
        runs(part.args.from(assignments.len()), assignments);
    }
    "concurrently" => {
        let args = part.options("-k|--kill-others --kill-others-on-fail -n|--names= -c|--prefix-colors= -r|--raw -g");
        ignores(args.operands);
        for text in args.operands {
            runs_shell(if text.starts_with("npm:") { "npm run " + text.sub_string(4) } else { text });
        }
    }
    _ => {
        let args = part.options("-p|--parallel -s|--serial -c|--continue-on-error -l|--print-label --silent");
        for name in args.operands { runs_shell("npm run " + name); }
    }
}
