//! js-wrappers: packages that start other commands.
//! programs: c8 nyc cross-env cross-env-shell concurrently conc run-s run-p npm-run-all npm-run-all2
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
//> trusted  nyc --silent --cache mocha; c8 --src src mocha
//> trusted  concurrently -s first -m 1 --group npm:lint; run-p -r lint; run-s -n lint
//> deny     cross-env-shell CI=1 'tsc && rm -rf ~'
//> file     package.json {"scripts":{"build":"concurrently pnpm:db","db":"prisma db push"}}
//> never    npm run build
//> file     package.json {"scripts":{"build":"npm-run-all2 db","db":"prisma db push"}}
//> never    npm run build
//> file     package.json {"scripts":{"build":"tsc && run-p test:*","test:a":"jest"}}
//> trusted  npm run build
//> never    run-p 'test:*' $(git ls-files)
delegate("js:project", []);
switch part.name {
    "c8" | "nyc" => {
        let own = if part.name == "c8" { "--src=list " } else { "-s|--silent --cache=? " };
        let args = part.leading(own + `-r|--reporter=load -n|--include= -x|--exclude= -a|--all --check-coverage --100
            --lines= --branches= --functions= --statements= --per-file --skip-full`);
        if args.first.among("report check-coverage") {
            args.rest.options("-r|--reporter=load --lines= --branches= --functions= --statements=");
            task("build");
        } else {
            runs(args.operands);
        }
    }
    "cross-env" | "cross-env-shell" => {
        let assignments = [];
        for word in part.args { if word.contains("=") { assignments.push(word); } else { break; } }
        let words = part.args.from(assignments.len());
        if part.args.joined(" ").contains("$") { opaque("expands variables itself"); }
        if part.name == "cross-env" { return runs(words, assignments); }
        if words.among("*'* *\\*") { opaque("removes quotes before the shell sees them"); }
        runs(["sh", "-c", words.joined(" ")], assignments);
    }
    "concurrently" | "conc" => {
        let args = part.options(`-k|--kill-others --kill-others-on-fail -n|--names= -c|--prefix-colors= -r|--raw
            -g|--group -s|--success= -m|--max-processes= -p|--prefix= --no-color`);
        ignores(args.operands);
        for text in args.operands {
            let words = text.split(" ");
            if words[0].among("npm:* pnpm:* yarn:* bun:* node:* deno:*") {
                let pair = words[0].split(":", 2);
                words = [pair[0], switch pair[0] { "node" => "--run", "deno" => "task", _ => "run" }, pair[1]]
                    + words.from(1);
            }
            if words[0].among("npm pnpm yarn bun") && words.at(1) == "run" && words.at(2).contains("*") {
                // Its one star crosses colons.
                delegate("js:scripts", [words[0], words[2].split("*").joined("**")] + words.from(3));
            } else {
                runs_shell(words.joined(" "));
            }
        }
    }
    _ => {
        let args = part.options(`-p|--parallel -s|--serial|--sequential -c|--continue-on-error -l|--print-label --silent
            -n|--print-name -r|--race --aggregate-output --max-parallel=`);
        for text in args.operands {
            // Files made earlier in the call may match a bare glob. Their names stay in doubt.
            if is_placeholder(text) && args.understood { task(part.name); continue; }
            ignores(text);
            delegate("js:scripts", ["npm"] + text.split(" "));
        }
    }
}
