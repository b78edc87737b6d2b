/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/gamepad.h"

#include <SDL.h>

/* Sources that no keyboard uses. */
#define FIRST_BUTTON 0x10000
#define FIRST_STICK_DIRECTION 0x20000
#define STICK_THRESHOLD (SDL_JOYSTICK_AXIS_MAX / 2)

static gboolean start_sdl(void) {
  static int result = 1;
  if (result > 0) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* SDL has no window of its own, and so never has the focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    result = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  }
  return result == 0;
}

static LwControl control_for_button(const LwFileKind *kind, int button) {
  switch (button) {
  case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
    return LW_CONTROL_LEFT;
  case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
    return LW_CONTROL_RIGHT;
  case SDL_CONTROLLER_BUTTON_DPAD_UP:
    return LW_CONTROL_UP;
  case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
    return LW_CONTROL_DOWN;
  case SDL_CONTROLLER_BUTTON_A:
    return lw_input_for_control(kind, LW_CONTROL_ACT_LEFT) ? LW_CONTROL_ACT_LEFT
                                                           : LW_CONTROL_BUTTON;
  case SDL_CONTROLLER_BUTTON_X:
    return LW_CONTROL_ACT_LEFT;
  case SDL_CONTROLLER_BUTTON_B:
    return LW_CONTROL_ACT_RIGHT;
  case SDL_CONTROLLER_BUTTON_Y:
    return LW_CONTROL_HINT;
  default:
    return LW_CONTROL_NONE;
  }
}

static void handle_button(LwRun *run, int button, gboolean down) {
  if (button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER && down && lw_run_is_in_turns(run))
    lw_run_take_back_turn(run);
  else if (button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER)
    run->rewinding = down;
  else if (!down)
    lw_controls_release(&run->controls, FIRST_BUTTON + button);
  else if (button == SDL_CONTROLLER_BUTTON_START)
    run->paused = !run->paused && !lw_run_is_in_turns(run);
  else if (button == SDL_CONTROLLER_BUTTON_BACK)
    lw_run_restart(run);
  else
    lw_run_press(run, FIRST_BUTTON + button, control_for_button(run->kind, button));
}

static void handle_stick(LwRun *run, int axis, int value) {
  for (int side = 0; side < 2; side++) {
    LwControl control =
        (axis == SDL_CONTROLLER_AXIS_LEFTX ? LW_CONTROL_LEFT : LW_CONTROL_UP) + side;
    if ((side ? value : -value) > STICK_THRESHOLD)
      lw_run_press(run, FIRST_STICK_DIRECTION + control, control);
    else
      lw_controls_release(&run->controls, FIRST_STICK_DIRECTION + control);
  }
}

gboolean lw_gamepad_is_plugged_in(void) {
  return start_sdl() && SDL_NumJoysticks() > 0;
}

gboolean lw_gamepad_poll(LwRun *run) {
  gboolean any = FALSE;
  for (SDL_Event event; start_sdl() && SDL_PollEvent(&event);) {
    gboolean is_button =
        event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (event.type == SDL_CONTROLLERDEVICEADDED)
      SDL_GameControllerOpen(event.cdevice.which);
    else if (event.type == SDL_CONTROLLERDEVICEREMOVED)
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    else if (run && is_button)
      handle_button(run, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
    else if (run && event.type == SDL_CONTROLLERAXISMOTION &&
             event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
      handle_stick(run, event.caxis.axis, event.caxis.value);
    any |= is_button;
  }
  return any;
}
