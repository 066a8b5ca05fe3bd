//! dotenv: runs a command with the variables in a file. Node, Python and Ruby each have one; env-cmd is like them.
//! programs: dotenv dotenv-cli env-cmd
//> trusted  dotenv -e .env -- jest --ci
//> trusted  dotenv -f .env.test run pytest
//> trusted  env-cmd -f .env.test mocha -R spec
//> never    dotenv -e ~/other/.env -- jest
//> never    dotenv -e .env.production -- jest
//> never    dotenv -v NODE_OPTIONS=--require=/tmp/x.js -- jest
//> never    dotenv -- printenv HOME
//> never    dotenv set A b
//> ask      dotenv -p API_KEY
//> ask      dotenv list
//> deny     env-cmd --use-shell 'rm -rf ~'
//> file     package.json {"scripts":{"build":"dotenv -- npm run db","db":"prisma db push"}}
//> never    npm run build
let is_dotenv = part.name != "env-cmd";
let args = part.leading(if is_dotenv { "-e|-f|--file= -c= -v= -p= -o|--override --no-expand --debug" } else {
    "-f|--file|-r|--rc-file= -e|--environments= --fallback --no-override --silent --use-shell"
});
let words = args.operands;
if is_dotenv {
    if args.has("-p --debug") || args.first.among("list get") { hazard("reveal-secret"); }
    if args.first.among("list get set unset") { return opaque("prints or changes the variables in its file"); }
    if args.first == "run" { words = args.rest.leading("--override --no-override").operands; }
    // Without --, Node's takes the command's options for its own.
    else if !part.args.among("--") && words.among("-*") { opaque("may take its command's options for its own"); }
} else if args.has("--use-shell") {
    words = ["sh", "-c", words.joined(" ")];
}
loads(".");
for file in args.values("-f") {
    // It shows nothing of the file, so only the place matters.
    loads(dir_name(file));
    if !base_name(file).among(".env*") || file.contains(",") { opaque("takes variables from an unusual file"); }
}
let settings = args.values("-f") + args.values(if is_dotenv { "-c" } else { "-e" });
if settings.some(|name| is_risky(name)) && !words.among("build") { opaque("may use the settings of a live system"); }
if words.is_empty() { return opaque("is given no command"); }
if !words[0].among(`npm pnpm yarn bun npx node tsx ts-node turbo nx jest vitest mocha ava playwright cypress c8 nyc next
    vite nuxt astro ng react-scripts webpack rollup tsup tsc eslint prisma run-s run-p pytest rspec rake bundle`) {
    opaque("hands its file's variables to a command that may print them");
}
runs(words, if is_dotenv { args.values("-v") } else { [] });
