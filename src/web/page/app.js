// SPDX-License-Identifier: GPL-3.0-or-later
// The way through a game: from the title screen into a level, and from each level to the next.

/** @import {Carried, Game, Run} from "../engine/game.js" */
/** @import {MenuRequest} from "./menu.js" */
import { byId } from "./dom.js";
import { closeDialogs, dialogById, dismissDialog, frontDialog, showMenu } from "./menu.js";
import { Play } from "./play.js";
import { endingMenu, gameOverMenu, pauseMenu } from "./play-menus.js";
import { counterOf, PlayScreen } from "./play-screen.js";
import { Progress } from "./progress.js";
import { Speaker } from "./speaker.js";
import { TitleScreen } from "./title-screen.js";

// The end of a level is seen for a moment before a menu covers it.
const SECONDS_BEFORE_MENU = 0.7;
const STEP_BACK_SECONDS = 2;

export class App {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.progress = new Progress(game);
    this.speaker = new Speaker(game.tunes);
    this.titleScreen = new TitleScreen(game, this.progress, (index) => this.choose(index));
    /** @type {PlayScreen | null} */
    this.playScreen = null;
    /** @type {Play | null} The player's own game, while they watch a run of its level. */
    this.setAside = null;
    this.hasNewBest = false;
    this.showSettings();
  }

  get play() {
    return this.playScreen?.play;
  }

  get isInMenu() {
    return !this.play || frontDialog() !== undefined;
  }

  showTitle() {
    closeDialogs();
    this.playScreen = this.setAside = null;
    document.body.dataset.screen = "title";
    this.titleScreen.refresh();
    byId("start").focus({ preventScroll: true });
  }

  /** @param {Play} play */
  showPlay(play) {
    closeDialogs();
    this.playScreen = new PlayScreen(play);
    document.body.dataset.screen = "play";
    this.resume();
  }

  /**
   * Starts a level from the list. If the game stopped there, its score and lives go on.
   * @param {number} index
   */
  choose(index) {
    const next = this.progress.nextLevel();
    this.begin(index, index === next.index ? next.carried : undefined);
  }

  /**
   * @param {number} index
   * @param {Carried} [carried]
   */
  begin(index, carried) {
    const seed = this.game.seedsEachPlay ? crypto.getRandomValues(new Uint32Array(1))[0] : 1;
    const setup = { seed, rules: this.progress.rules, carried: this.carry(carried) };
    this.setAside = null;

    try {
      this.showPlay(new Play(this.game, index, setup, null));
    } catch {
      // A cave that is filled by chance may come out unplayable. The exporter has tried seed 1.
      this.showPlay(new Play(this.game, index, { ...setup, seed: 1 }, null));
    }
  }

  /**
   * What goes on to the next level, which is nothing in a set of unrelated ones.
   * @param {Carried} [carried]
   */
  carry(carried) {
    return this.game.carriesLives || this.game.playsInSequence ? carried : undefined;
  }

  /**
   * @param {number} index
   * @param {Run} run
   */
  watch(index, { seed, rules, moves }) {
    const watched = new Play(this.game, index, { seed, rules }, this.game.parseMoves(moves));
    if (this.play && !this.play.script) this.setAside = this.play;
    this.showPlay(watched);
  }

  stopWatching() {
    const { play, setAside } = this;
    if (!play) return;

    if (setAside?.index === play.index) {
      setAside.waitForKey();
      this.showPlay(setAside);
    } else {
      this.choose(play.index);
    }
  }

  pause() {
    const { play } = this;
    if (play && !this.isInMenu) this.openMenu((play.hasEnded ? endingMenu : pauseMenu)(this, play));
  }

  /** @param {MenuRequest} request */
  openMenu(request) {
    this.letGo();
    showMenu(request);
  }

  resume() {
    closeDialogs();
    byId("stage").focus({ preventScroll: true });
  }

  /** Forgets what is held, for when its release may never be reported. */
  letGo() {
    this.play?.controls.held.clear();
  }

  restart() {
    const { play } = this;
    if (!play?.hasBegun) return;

    const { outcome, gameOver } = play.session.status;
    if (play.script) {
      this.showPlay(new Play(this.game, play.index, play.setup, play.script));
    } else if (outcome === "won") {
      this.begin(play.index, play.setup.carried);
    } else if (gameOver) {
      this.begin(play.index);
    } else if (outcome === "playing" && counterOf(play, "lives") === 1) {
      this.openMenu(gameOverMenu(this, play));
    } else {
      play.restart();
      this.resume();
    }
  }

  /** Rewinds a little and waits, for a player who cannot hold a key to do it. */
  stepBack() {
    this.play?.goBack(STEP_BACK_SECONDS);
    this.play?.waitForKey();
    this.resume();
  }

  /** @param {"muted" | "wholeLevel"} setting */
  toggle(setting) {
    const value = !this.progress.saved[setting];
    this.progress.change((saved) => (saved[setting] = value));
    this.showSettings();
  }

  showSettings() {
    const { muted, wholeLevel } = this.progress.saved;
    for (const button of document.querySelectorAll("[data-press=sound]")) {
      button.setAttribute("aria-pressed", String(!muted));
    }
    byId("zoom").setAttribute("aria-pressed", String(wholeLevel));
  }

  /**
   * @param {string} source
   * @param {string} control
   */
  press(source, control) {
    const { play } = this;
    this.speaker.wake();
    if (control === "sound") return this.toggle("muted");
    if (!play || (this.isInMenu && frontDialog() !== dialogById("menu"))) return;

    if (control === "zoom") return this.toggle("wholeLevel");
    if (control === "restart") return this.restart();
    if (control === "pause") return this.isInMenu ? dismissDialog() : this.pause();

    if (control === "rewind" && this.isInMenu) this.resume();
    if (!this.isInMenu) play.press(source, control);
  }

  /** @param {string} source */
  release(source) {
    this.play?.controls.held.delete(source);
  }

  /**
   * Stores what a level's end has changed, at once, so that closing the page cannot lose it.
   * @param {Play} play
   */
  keepResult(play) {
    const { outcome, score, carried, gameOver } = play.session.status;
    const next = this.game.levels[play.index + 1];
    // A run that was taken over may have had easier rules than this game's.
    this.hasNewBest = false;
    const ownRules = Object.entries(this.progress.rules);
    if (play.isTakenOver && ownRules.some(([key, own]) => play.session.rules[key] !== own)) return;

    if (outcome === "won") {
      const win = { seconds: play.lastPoint.seconds, assisted: play.assisted, run: play.run };
      this.hasNewBest = this.progress.noteWin(play.index, win);
    }
    this.progress.change((saved) => {
      saved.highScore = Math.max(saved.highScore, score);
      if (outcome === "won") {
        saved.resume = next ? { level: next.id, carried: this.carry(carried) } : null;
      } else if (saved.resume?.level === this.game.levels[play.index].id) {
        saved.resume.carried = gameOver ? undefined : this.carry(carried);
      }
    });
  }

  /** @param {number} seconds Since the last frame. */
  showFrame(seconds) {
    const { play, playScreen } = this;
    if (!play || !playScreen) return;

    const elapsed = this.isInMenu ? 0 : seconds;
    const hadEnded = play.hasEnded;
    if (elapsed > 0) play.advance(elapsed);
    if (play.hasEnded && !hadEnded && !play.script) this.keepResult(play);
    if (play.secondsEnded >= SECONDS_BEFORE_MENU && !play.isRewinding) this.pause();

    const sounds = play.sounds.splice(0);
    const { muted, wholeLevel } = this.progress.saved;
    if (!muted) this.speaker.play(sounds);
    playScreen.show({ elapsed, sounds, wholeLevel });
  }
}
