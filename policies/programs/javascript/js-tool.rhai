//! js:tool: runs a package's binary, as npx and its like do.
//! programs: js:tool js:local-tool js:fetched-tool js:tool-or-task js:workspace-tool js:workspace-script
//! programs: js:package-file
//> trusted  npx @biomejs/biome check src
//> never    npx cat README.md
//> never    npx @other/tsc --noEmit
//> never    npx prettier@latest --check .
//> trusted  pnpm --filter web vitest run
//> trusted  pnpm --filter web typecheck
//> never    pnpm --filter web deploy:prod
//> never    pnpm -r exec touch x
//> never    pnpm -r exec prettier --write docs/../src
//> ask      pnpm --filter db prisma migrate reset
//> does new_dependency cowsay: npx cowsay hi
//> does new_dependency prettier: pnpm dlx prettier --check .
let spec = part.args.at(0);
if part.name == "js:package-file" {
    ignores(spec);
    // A file such as cli.js goes by its package's name.
    let steps = spec.split("node_modules/").pop().split("/");
    spec = steps[-1].split(".")[0];
    if spec.among("cli index bin main") { spec = steps.at(if steps[0].starts_with("@") { 1 } else { 0 }); }
}
let extra = part.args.from(if part.args.at(1) == "--" { 2 } else { 1 });
let version = spec.index_of("@", 1);
let id = if version > 0 { spec.sub_string(0, version) } else { spec };
let name = switch id {
    "@playwright/test" => "playwright",
    "@angular/cli" => "ng",
    "@anthropic-ai/claude-code" => "claude",
    "@google/gemini-cli" => "gemini",
    "firebase-tools" => "firebase",
    "aws-cdk" => "cdk",
    _ => if id.starts_with("@") { id.split("/").at(1) } else { id },
};
let familiar = spec.among(`tsc tsgo vue-tsc tsx ts-node vitest jest mocha ava playwright cypress c8 nyc eslint biome
    oxlint oxfmt ultracite prettier dprint stylelint markdownlint markdownlint-cli2 knip turbo nx lerna vite next nuxt
    nuxi astro ng svelte-check svelte-kit react-scripts webpack rollup esbuild tsup tsdown rimraf cross-env prisma
    drizzle-kit knex sequelize sequelize-cli typeorm vsce pyright run-s run-p npm-run-all wrangler vercel netlify
    supabase firebase cdk @biomejs/biome @playwright/test @angular/cli @vscode/vsce`);
let installed = !spec.contains("/") && known(spec) && spec != "" && nearest("node_modules/.bin/" + spec) != "";
delegate("js:project", []);

if !familiar && !installed && part.name.among("js:tool-or-task js:workspace-script") {
    if spec.contains("/") || spec.contains("*") { opaque("runs a script that is named by a pattern or a path"); }
    task(spec);
    if !extra.is_empty() { delegate("task:args", extra); }
    return;
}
let fetched = part.name == "js:fetched-tool";
if part.name == "js:package-file" {
    if !familiar && !installed { executes(part.args[0]); }
} else if fetched || !familiar && !installed {
    // dlx always downloads, npx and its like do when the package is missing, and exec never does.
    let as_npx = part.program.among("npx npm bunx bun") && part.name != "js:local-tool";
    if spec != "" && if as_npx { !installed } else { fetched } { adds_dependency(spec); }
    opaque("runs a program that may not be one of the project's packages");
}
if part.name.starts_with("js:workspace") && (!familiar || name == "rimraf" || extra.among("*..*")) {
    opaque("runs a command in other packages' folders");
}
if name != "" { runs([name] + extra); }
