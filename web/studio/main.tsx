import { render } from "preact";
import { useEffect } from "preact/hooks";
import { enableCaptureSwitches } from "../report/captures";
import { EditorScreen } from "./editor/screen";
import { useLoaded } from "./loading";
import { Button, Dot, Icon, Lost } from "./parts";
import { isWaiting, ReviewScreen } from "./review";
import { choice, editorLink, route } from "./route";
import { call, connect, isConnected, refusal, state } from "./server";
import { SuiteScreen } from "./suite";
import "./styles/studio.css";

const THEME_KEY = "theme";

function switchTheme(): void {
  const root = document.documentElement;
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem(THEME_KEY, (root.dataset.theme = isDark ? "light" : "dark"));
}

function App() {
  const { screen } = route.value;
  const { live } = state.value;
  const captures = useLoaded(() => call("review", { run: null }));
  const waiting = captures.value?.items.filter(isWaiting).length ?? 0;
  const file = choice("file");
  useEffect(() => {
    refusal.value = null;
    document.title = `${screen === "edit" ? file : screen === "review" ? "Review" : "Scenarios"} · Studio`;
  }, [screen, file]);
  return (
    <>
      <header class="top">
        <span class="brand">
          <Icon name="play" /> <span>Studio</span>
        </span>
        <nav aria-label="Screens">
          <a href="#/" aria-current={screen === "" ? "page" : undefined}>
            Scenarios
          </a>
          <a href="#/review" aria-current={screen === "review" ? "page" : undefined}>
            Review {waiting > 0 && <span class="count">{waiting}</span>}
          </a>
        </nav>
        {live && live.stage !== "ended" && !(screen === "edit" && file === live.file) && (
          <a class="open-run" href={editorLink(live.file)}>
            <Dot mark={live.stage === "paused" ? "paused" : "running"} /> Back to the open run
          </a>
        )}
        <Button icon="theme" label="Switch between light and dark" title="Light or dark" action={switchTheme}>
          {null}
        </Button>
      </header>
      {!isConnected.value && (
        <p class="banner failed" role="alert">
          The studio has stopped. To go on, type <code>fast-browser-scenario studio</code> in the terminal again.
        </p>
      )}
      {screen === "" ? (
        <SuiteScreen />
      ) : screen === "edit" ? (
        <EditorScreen key={file} name={file} />
      ) : screen === "review" ? (
        <ReviewScreen newest={captures} />
      ) : (
        <Lost title="There is no such page" why="The address may be incomplete, or from an older version." />
      )}
      {refusal.value && (
        <div class="toast" role="alert">
          <p>{refusal.value}</p>
          <Button action={() => null}>Close</Button>
        </div>
      )}
    </>
  );
}

const theme = localStorage.getItem(THEME_KEY);
if (theme) document.documentElement.dataset.theme = theme;
connect();
enableCaptureSwitches();
render(<App />, document.body);
