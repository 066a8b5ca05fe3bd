//! hosting: clients of hosting services. Each has its own words for listing, deploying, destroying and secrets.
//! programs: fly flyctl vercel heroku wrangler supabase firebase netlify railway doctl
//> never    fly status -a app
//> ask      flyctl apps destroy app -y
//> ask      fly auth token
//> never    vercel --prod
//> never    vercel remove --help
//> ask      vercel rm app --yes
//> never    heroku logs -a app
//> ask      heroku pg:reset DATABASE --confirm app
//> ask      heroku config -a app
//> never    wrangler deploy
//> ask      wrangler r2 bucket delete assets
//> ask      wrangler d1 execute db --remote --command 'DROP TABLE users'
//> never    supabase db push
//> ask      supabase db reset --linked
//> ask      firebase firestore:delete --all-collections
//> ask      netlify sites:delete
//> ask      railway down
//> ask      doctl compute droplet delete web
//> ask      heroku run rails db:reset -a app
//> ask      fly redis destroy cache
//> does cloud_query fly: fly status
//> does deploy vercel: vercel --prod
//> does deploy wrangler: wrangler pages deploy dist
//> does migrate supabase: supabase db push
//> does service netlify: netlify dev
//> ask      railway run rails db:reset
//> does task build: vercel build
//> never    vercel build
//> file     package.json {"scripts":{"build":"wrangler types && tsc"}}
//> trusted  npm run build
let args = part.options(`-a|--app= --project|--project-ref= --scope= -e|--env= --json --command= --no-backup --local
    -h|--help|--dry-run`);
if args.has("-h") || args.first == "help" { return opaque("seems only to rehearse or to show help"); }
// "pg:reset x" and "pg reset x" both become "pg.reset.x.".
let path = args.operands.joined(".").split(":").joined(".") + ".";
// What reads, what destroys, what reveals.
let words = switch part.name {
    "fly" | "flyctl" => ["status. releases. apps.list. machine*.list. volumes.list. secrets.list. auth.whoami.",
        "destroy.* *.destroy.* app*.delete.* vol*.delete.*",
        "auth.token. tokens.create.*"],
    "vercel" => ["ls.* list.* inspect.* whoami. env.ls.* project.ls. domains.ls.",
        "rm.* remove.* project*.rm.* project*.remove.* domain*.rm.* domain*.remove.* dns.rm.*", ""],
    "heroku" => ["apps. apps.info.* ps. logs. releases. addons. pg.info.* auth.whoami.",
        "destroy.* apps.destroy.* apps.delete.* addons.destroy.* pg.reset.*",
        "config. config.get.* auth.token. pg.credentials.url.* redis.credentials.*"],
    "wrangler" => ["whoami. deployments.list. versions.list. d1.list. kv.namespace.list. r2.bucket.list. secret.list.",
        `delete.* d1.delete.* kv.namespace.delete.* kv.bulk.delete.* r2.*.delete.* pages.project.delete.*
        queues.delete.*`,
        "auth.token."],
    "supabase" => ["projects.list. functions.list. migration.list. secrets.list.",
        "projects.delete.* branches.delete.* functions.delete.* storage.rm.*", "projects.api-keys."],
    "firebase" => ["projects.list. apps.list. functions.list. functions.log.",
        "*.delete.* database.remove.* hosting.disable. *.secrets.destroy.*", "functions.secrets.access.* login.ci."],
    "netlify" => ["status. sites.list.", "sites.delete.*", "env.get.*"],
    "railway" => ["status. list. whoami.", "down. delete.* *.delete.*", "variables."],
    _ => ["account.get. compute.droplet.list. apps.list.", "*.delete.* *.rm.*", "auth.token."],
};
if path.among(words[1]) && !args.has("--local") { hazard("destroy-remote"); }
if path.among(words[2]) && !part.args.among("--set*") { hazard("reveal-secret"); }
if part.name == "supabase" && (path == "db.reset." || args.has("--no-backup")) { hazard("destroy-data"); }
if path.among(words[0]) && !args.has("--command") {
    ignores(args.operands);
    return queries_cloud(part.name);
}
if part.name == "wrangler" && path.among("types.*") {
    writes(if args.rest.is_empty() { ["worker-configuration.d.ts"] } else { args.rest });
    ignores(args.operands);
    return task("build");
}
if path == "build." && part.name.among("vercel netlify") {
    ignores(args.operands);
    task("build");
    // It follows the settings of the hosted project, so it is no routine build.
    return task(part.name);
}
opaque("is only partly understood");
// Vercel deploys when it is given no command.
if path.among(words[1]) && !args.has("--local") || part.name == "vercel" && path.among(". ..*") || path.among(`deploy.*
    *.deploy.* publish.* up.* launch.* redeploy.* promote.* rollback.* releases.rollback.* container.release.* restart.*
    ps.restart.* apps.restart.* ps.scale.* scale.count.* scale.vm.* secret*.set.* secret.put.* config.set.* env.set.*
    env.add.* *.create.*`) && !path.starts_with("tokens.") && args.first != "run" { deploys(part.name); }
if path.among("db.push. db.reset. migration.up. d1.migrations.apply.*") { migrates(part.name); }
if path.among("dev.* pages.dev.* start. serve. functions.serve.* emulators.start. local. proxy.*") {
    starts_service(part.name);
}
if part.name == "heroku" && args.first == "run" {
    delegate("container:command", [if args.has("-a") { args.value("-a") } else { "heroku" }] + args.rest);
}
// Railway runs the command on this machine, with the service's variables.
if part.name == "railway" && args.first == "run" { runs(args.rest); }
if args.has("--command") { delegate("sql:destroys", args.values("--command")); }
