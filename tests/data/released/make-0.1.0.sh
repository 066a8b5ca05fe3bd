#!/usr/bin/env bash
# Made the folder 0.1.0, from a checkout of that release (f83e825) and its binary: make-0.1.0.sh CHECKOUT BINARY OUT
# The stored files name their own paths, so the test puts them back at the same place.
set -euo pipefail
checkout=$(realpath "$1") binary=$(realpath "$2") out=$(realpath -m "$3")
export HOME=/tmp/hallpass-0.1.0/dev
export CLAUDE_PROJECT_DIR=$HOME/project PATH=$HOME/bin:/usr/local/bin:/usr/bin:/bin
config=$HOME/.config/hallpass
mkdir -p "$HOME"/{bin,project/src,project/gen,.claude} "$config"/{rules,programs} "$HOME"/copies/{rules,programs}
cp "$binary" "$HOME/bin/hallpass"
cd "$HOME/project"
git init -qb main
for file in README.md src/main.rs gen/api.rs; do echo text > "$file"; done
git add -A

# from_docs PAGE NAME FILE: the script of that name in a page of the manual.
from_docs() { awk -v start="//! $2:" 'index($0, start) == 1 { on = 1 } /^```/ { on = 0 } on' "$checkout/$1" > "$3"; }
from_docs README.md terraform "$config/rules/terraform-readme.rhai"
from_docs docs/rules.md terraform "$config/rules/terraform.rhai"
from_docs docs/guide.md generated "$config/rules/generated.rhai"
from_docs docs/events.md changelog "$config/rules/changelog.rhai"
from_docs docs/organisation.md releases "$config/rules/releases.rhai"
from_docs docs/guide.md withlog "$config/programs/withlog.rhai"
from_docs docs/guide.md csvstat "$config/programs/csvstat.rhai"
from_docs docs/program-scripts.md shuffle "$config/programs/shuffle.rhai"
printf 'version = 1\nreadable = ["~/docs", "/srv/reference"]\nsecrets = ["*.vault", "~/private"]\n' > "$config/config.toml"

hallpass policy new started
hallpass policy new unfinished --program
hallpass allow 'acme status *'
hallpass allow './tools/sync.sh *'
hallpass allow 'AWS_PROFILE=dev aws s3 ls *'
hallpass allow 'uv run mytool *'
hallpass allow 'ssh build.example.com *' --waive deny/ssh
hallpass ask 'acme restart *'
hallpass deny 'acme purge *' --reason 'Purging is for people.'
echo '{"permissions": {"allow": ["Bash(zap list:*)"], "deny": ["Bash(zap drop:*)", "Read(./private/**)"]}}' > "$HOME/import.json"
hallpass policy import "$HOME/import.json" --apply
hallpass allow --project 'team-tool report *'
hallpass trust
cp -r "$checkout/manifests/example" "$HOME/kit"
hallpass manifest add "$HOME/kit"

# Copies of shipped scripts, in a config folder of their own.
for name in deny develop read-only write-guard blueprint sentinel-read sort cp git-push; do
    hallpass --config "$HOME/copies" policy edit "$name"
done
for name in skill-triad spawn-gate ship-gate completion-gate session-memory; do
    hallpass --config "$HOME/copies" policy enable "$name"
done
hallpass --config "$HOME/copies" trust

printf '{\n  "model": "opus"\n}\n' > "$HOME/.claude/settings.json"
for host in claude codex gemini cursor copilot; do hallpass init --host "$host"; done
echo '["Bash(zap list:*)"]' > "$HOME/allow.json"
hallpass permissions merge --allow "$HOME/allow.json"

send() { echo "{\"session_id\": \"released\", \"cwd\": \"$PWD\", \"hook_event_name\": $1}" | hallpass hook; }
bash_call() { send "\"$1\", \"tool_name\": \"Bash\", \"tool_use_id\": \"$2\", \"tool_input\": {\"command\": \"$3\"}"; }
send '"SessionStart", "source": "startup"'
bash_call PreToolUse one 'git status'
bash_call PostToolUse one 'git status'
bash_call PreToolUse two 'acme purge all'
bash_call PreToolUse three 'ssh build.example.com uptime'
send '"PostToolUse", "tool_name": "Edit", "tool_use_id": "four", "tool_input": {"file_path": "src/main.rs"}'
hallpass audit anchor > "$HOME/anchor.json"

# Each command with the verdict that the release gave it.
verdicts() {
    jq -Rc '{command: .}' > "$HOME/commands.jsonl"
    hallpass "$@" policy test --json --file "$HOME/commands.jsonl" |
        jq -c --slurpfile given "$HOME/commands.jsonl" '.cases[] | $given[.line - 1] + {expect: .verdict}'
}
verdicts > "$HOME/verdicts.jsonl" <<'END'
terraform plan -out tf.plan
./terraform plan
env A=1 /usr/bin/terraform -chdir=prod apply
terraform "$(cat README.md)"
sed -i s/a/b/ gen/api.rs
mv README.md gen/
mkdir gen/more
chmod +x gen/api.rs
git tag v1.2.0
withlog git status
withlog git push --force
csvstat -d ';' README.md
csvstat --output stats.txt README.md
csvstat .env
csvstat --plugin ./x README.md
shuffle -n 3 README.md
example-tool status --verbose
example-tool --quiet purge
unfinished README.md
acme status --all
/tmp/acme status
PATH=. acme status
acme restart web
acme --now purge all
./tools/sync.sh --fast
AWS_PROFILE=dev aws s3 ls
AWS_PROFILE=prod aws s3 ls
uv run mytool sync
ssh build.example.com uptime
ssh other.example.com uptime
zap list
zap drop table
cat private/plan.txt
cat a.vault
cat ~/docs/guide.md
team-tool report weekly
cargo test
END
verdicts --config "$HOME/copies" > "$HOME/copies-verdicts.jsonl" <<'END'
/usr/bin/git status
sort -o sorted.txt README.md
mv README.md INTRO.md
mv README.md /tmp/
mkdir -p docs/api
chmod 600 .env
./gradlew test
./scripts/test.sh
git push origin main
git push --force
@Bash cargo test => @Bash git push origin main
@Bash cargo test => @Bash mv src/main.rs src/app.rs => @Bash git push
npm publish
npm install localhost
kubectl apply -f app.yaml
docker compose up -d
kill 4242
gh pr create --title Fix --body-file .env
rm -rf ~
rm -r src
sudo ls
touch AGENTS.md
@Edit src/main.rs => @stop
END
rm -rf "$HOME"/{bin,import.json,allow.json,commands.jsonl,project/.git}
mv "$HOME" "$out"
rmdir /tmp/hallpass-0.1.0
