/* Runs Shotglass's draw commands with OpenGL 3.3. It knows no effect, so it serves every later one too. */
#ifndef DRAW_H
#define DRAW_H

#include "shotglass.h"

typedef struct Canvas Canvas; /* NOLINT(modernize-use-using): this is C */

/* Your context must be current for all three. */
Canvas* canvas_create(void);
void canvas_destroy(Canvas* canvas);
/* Draws an effect into the framebuffer that is bound, which has the view's size. Gives 0, or -1 if a call fails. */
int canvas_draw(Canvas* canvas, sg_handle effect, const sg_view* view);

#endif
