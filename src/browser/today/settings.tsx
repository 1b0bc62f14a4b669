import type { JSX } from "preact";
import { PAGE } from "../../report/manifest.ts";
import { count } from "../../text/prose.ts";
import { PastAnswersForm } from "../daily/past-form.tsx";
import { usePage } from "../page.ts";
import { SettingToggle } from "../settings.tsx";
import { useToday } from "./context.ts";

export function SettingsScreen(): JSX.Element {
  const { lexicon, listName } = usePage();
  const size = count(lexicon.answers.length, "word");
  return (
    <>
      <h2>Settings</h2>
      <section class="card">
        <SettingToggle name="contrast" label="High contrast: orange for green, blue for yellow" />
        <SettingToggle name="hard" label="Hard mode for new games" />
        <PastAnswersForm answers={useToday().past} />
      </section>
      <h3>About</h3>
      <p>
        {lexicon.builtIn === "daily" ? (
          `Hints and reviews use our estimate of the daily puzzle's answers: ${size}, of which the likelier count for more. We don't know today's answer.`
        ) : (
          <>
            Hints and reviews use the {size} of the list <bdi>“{listName}”</bdi>.
          </>
        )}
      </p>
      <p>
        Your games stay in this browser, so export them now and then. If this page is on a website,
        choose “Add to Home Screen” or “Install” in your browser's menu, and it will open like an
        app, even offline.
      </p>
      <p>
        <a href={PAGE}>The full report</a> explains the method, and makes a league of a group chat.
      </p>
      <div dangerouslySetInnerHTML={{ __html: document.getElementById("licences")!.innerHTML }} />
    </>
  );
}
