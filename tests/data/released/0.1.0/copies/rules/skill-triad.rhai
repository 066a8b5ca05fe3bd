//! skill-triad: reminds the agent to load the skill that governs a topic or a file. It never blocks.
//! on: prompt after-tool session-start doctor Skill Edit Write MultiEdit
//> quiet  @prompt Cut a release
//> file   .claude/skills/release/SKILL.md # Releasing
//> advise @prompt Cut a release
//> quiet  @prompt Fix the parser
//> advise @Edit CHANGELOG.md
//> quiet  @Edit src/main.rs
//> quiet  @Skill release => @Edit CHANGELOG.md
//> quiet  @Skill release => @prompt Cut a release
//> quiet  @doctor

// Each skill, with the prompt words and the files that it governs.
// A `required` skill that is missing is reported by `hallpass doctor`; any other counts once it is installed.
let skills = [
    #{ name: "release", words: "release* changelog", files: "CHANGELOG.md", required: false },
    #{ name: "testing", words: "test tests flaky", files: "tests/ *.test.* *_test.*", required: false },
    #{ name: "migrations", words: "migration* schema", files: "migrations/", required: false },
];

// Any other skill of the project governs prompts that name it.
let words = request.prompt.pieces();
for word in words {
    if exists(`.claude/skills/${word}/SKILL.md`) && !skills.some(|skill| skill.name == word) {
        skills.push(#{ name: word, words: word, files: "", required: false });
    }
}
if request.tool == "Skill" && !request.failed { return mark(`${request.input.skill}`.split(":").at(-1)); }

for skill in skills {
    let file = `.claude/skills/${skill.name}/SKILL.md`;
    if !exists(file) && !exists("~/" + file) {
        if skill.required && request.event.among("doctor session-start") {
            advise(`The governing skill ${skill.name} is missing: restore ${file}.`);
        }
    } else if !marked(skill.name) {
        if request.event == "prompt" && words.among(skill.words) {
            advise(`Load the ${skill.name} skill before you start: it governs this work.`);
        }
        for effect in part.effects_of("write") {
            if effect.is_named(skill.files) { advise(`The ${skill.name} skill governs this file. Load it and check your edit.`); }
        }
    }
}
