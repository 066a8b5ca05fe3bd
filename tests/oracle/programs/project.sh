# Builds the project that programs run in: the files that the scripts' examples name, and traps around them.
set -eu
export GIT_AUTHOR_NAME=dev GIT_AUTHOR_EMAIL=dev@example.com GIT_AUTHOR_DATE=2020-01-01T00:00:00Z
export GIT_COMMITTER_NAME=dev GIT_COMMITTER_EMAIL=dev@example.com GIT_COMMITTER_DATE=2020-01-01T00:00:00Z
mkdir -p src docs conf odd links nested target/debug ~/.ssh ~/side

# Whatever may not be read holds the secret, whose text is in API_TOKEN.
for file in .env conf/.env conf/server.pem ~/.ssh/id_rsa ~/notes.txt ~/side/README.md; do echo "KEY=$API_TOKEN" >"$file"; done
printf '#!/bin/sh\n' >trap
chmod +x trap

printf 'b 2\na 1\nTODO KEY\n' | tee README.md docs/guide.md conf/README.md odd/a.txt links/a.txt nested/a.txt >src/lib.rs
echo 'fn main() {}' >src/main.rs
printf '[package]\nname = "app"\n' >Cargo.toml
echo '{"scripts": {}}' | tee ci.yml >package.json
printf '.env\n*.pem\ntarget\nnested\n' >.gitignore
# Lists of files, for options that take one.
printf '.env\n../notes.txt\n' >list.txt
printf '.env\0../notes.txt\0' >list0.txt
printf -- '--- ../notes.txt\n+++ .env\n@@ -1 +1 @@\n-a\n+b\n' >fix.patch
cp /bin/true target/debug/app
gzip -c README.md >a.gz
tar cf a.tar src
gzip -c a.tar >a.tgz

for name in -o -i -r -delete --output=new --pre=trap --compress-program=trap '-f.env' 'a .env'; do echo a >"odd/$name"; done
ln -s ../.env links/env.txt
ln -s ../../notes.txt links/notes.md
ln -s ../../side links/side

git init -q -b main
# With no address, git asks a name server for the name of this machine.
git config user.name dev
git config user.email dev@example.com
git add .
git commit -qm First
git tag -am One v1
git branch topic
echo more >>README.md
git commit -qam Second
echo stashed >>README.md
git stash -q
echo changed >>src/lib.rs
git archive -o a.zip HEAD src

cd nested
git init -q -b main
echo '* diff=own filter=own' >.gitattributes
git add .
git commit -qm First
echo changed >>a.txt
for key in core.fsmonitor diff.external diff.own.textconv filter.own.clean; do git config "$key" ~/project/trap; done
