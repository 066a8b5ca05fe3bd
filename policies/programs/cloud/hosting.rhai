//! hosting: clients of hosting services. Listing fetches; each has its own words for destroying and for secrets.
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
let args = part.options(`-a|--app= --project|--project-ref= --scope= -e|--env= --json --command= --no-backup --local
    -h|--help|--dry-run`);
if args.has("-h") || args.first == "help" { return opaque("only rehearses"); }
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
if path.among(words[0]) { fetches(part.name); } else { opaque("deploys, or changes the account"); }
if part.name.among("heroku railway") && args.first == "run" { delegate("container:command", args.operands); }
if args.has("--command") { delegate("sql:destroys", args.values("--command")); }
