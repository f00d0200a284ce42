#include "draw.h"

#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>

typedef struct Slot {
    sg_texture texture; /* As it was last filled */
    GLuint name;
} Slot;

struct Canvas {
    Slot* slots;
    int slot_count;
    GLuint* programs;
    int program_count;
    GLuint no_attributes;
    GLuint target_framebuffer;
    GLuint picture;
};

/* Makes an array long enough for an index, with zeros. */
static void* holding(void* items, int* count, int index, size_t item_size) {
    if (index < *count)
        return items;
    char* longer = (char*)realloc(items, (size_t)(index + 1) * item_size);
    if (!longer)
        abort();
    memset(longer + (size_t)*count * item_size, 0, (size_t)(index + 1 - *count) * item_size);
    *count = index + 1;
    return longer;
}

static void attach_stage(GLuint program, GLenum stage, const char* source) {
    const char* parts[] = {"#version 330 core\n", source};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint program_for(Canvas* canvas, int shader) {
    canvas->programs = (GLuint*)holding(canvas->programs, &canvas->program_count, shader, sizeof(GLuint));
    if (canvas->programs[shader] == 0) {
        const GLuint program = canvas->programs[shader] = glCreateProgram();
        attach_stage(program, GL_VERTEX_SHADER, sg_shader_source(shader, SG_GLSL_VERTEX));
        attach_stage(program, GL_FRAGMENT_SHADER, sg_shader_source(shader, SG_GLSL_FRAGMENT));
        glLinkProgram(program);
    }
    return canvas->programs[shader];
}

static void fill(Canvas* canvas, const sg_texture* texture) {
    canvas->slots = (Slot*)holding(canvas->slots, &canvas->slot_count, texture->slot, sizeof(Slot));
    Slot* slot = &canvas->slots[texture->slot];
    if (slot->texture.revision == texture->revision)
        return;
    slot->texture = *texture;
    if (slot->name == 0)
        glGenTextures(1, &slot->name);
    glBindTexture(GL_TEXTURE_2D, slot->name);
    const int is_numbers = texture->format == SG_NUMBERS;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, is_numbers ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_numbers ? GL_NEAREST : GL_LINEAR);
    if (texture->format == SG_TARGET)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width, texture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    else
        glTexImage2D(GL_TEXTURE_2D, 0, is_numbers ? GL_RGBA32F : GL_RGBA8, texture->width, texture->rows_used, 0,
                     GL_RGBA, is_numbers ? GL_FLOAT : GL_UNSIGNED_BYTE, sg_texture_pixels(texture->slot));
}

/* Binds a target and clears it. Gives its own view, in which a point is a pixel. */
static sg_view begin_target(const Canvas* canvas, const Slot* slot) {
    static const GLfloat clear[4] = {0, 0, 0, 0};
    const sg_view view = {.xx = 1, .yy = 1, .width = 1.0 * slot->texture.width, .height = 1.0 * slot->texture.height};
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->target_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, slot->name, 0);
    glClearBufferfv(GL_COLOR, 0, clear);
    return view;
}

/* For SG_PICTURE: what the canvas holds by now. */
static void copy_picture(const Canvas* canvas, const sg_view* view) {
    glBindTexture(GL_TEXTURE_2D, canvas->picture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 0, 0, (GLsizei)view->width, (GLsizei)view->height, 0);
}

static void run(Canvas* canvas, const sg_command* command, const sg_view* view) {
    static const char* const samplers[5] = {"image0", "image1", "image2", "image3", "numbers"};
    const GLuint program = program_for(canvas, command->shader);
    glUseProgram(program);
    for (int unit = 0; unit < 5; ++unit) {
        const int slot = unit < 4 ? command->images[unit] : command->numbers;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, slot > 0 ? canvas->slots[slot].name : 0);
        if (slot == SG_PICTURE)
            copy_picture(canvas, view);
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
    }
    const double x = 2 / view->width;
    const double y = -2 / view->height;
    const GLfloat to_clip[3][3] = {{(GLfloat)(view->xx * x), (GLfloat)(view->xy * y), 0},
                                   {(GLfloat)(view->yx * x), (GLfloat)(view->yy * y), 0},
                                   {(GLfloat)(view->origin_x * x - 1), (GLfloat)(view->origin_y * y + 1), 1}};
    glUniformMatrix3fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, to_clip[0]);
    glUniform4fv(glGetUniformLocation(program, "given"), 16, command->given);
    glUniform4f(glGetUniformLocation(program, "tint"), 1, 1, 1, 1);
    glViewport(0, 0, (GLsizei)view->width, (GLsizei)view->height);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, command->count);
}

int canvas_draw(Canvas* canvas, sg_handle effect, const sg_view* view) {
    sg_drawing drawing;
    if (sg_draw(effect, view, &drawing) < 0)
        return -1;
    for (int i = 0; i < drawing.texture_count; ++i)
        fill(canvas, &drawing.textures[i]);

    GLint own_framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &own_framebuffer);
    glBindVertexArray(canvas->no_attributes);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    int target = SG_CANVAS;
    sg_view target_view = *view;
    for (int i = 0; i < drawing.command_count; ++i) {
        const sg_command* command = &drawing.commands[i];
        if (command->target != target && command->target != SG_CANVAS)
            target_view = begin_target(canvas, &canvas->slots[command->target]);
        if (command->target != target && command->target == SG_CANVAS)
            glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)own_framebuffer);
        target = command->target;
        run(canvas, command, target == SG_CANVAS ? view : &target_view);
    }
    return 0;
}

Canvas* canvas_create(void) {
    Canvas* canvas = (Canvas*)calloc(1, sizeof(Canvas));
    if (!canvas)
        abort();
    glGenVertexArrays(1, &canvas->no_attributes);
    glGenFramebuffers(1, &canvas->target_framebuffer);
    glGenTextures(1, &canvas->picture);
    return canvas;
}

void canvas_destroy(Canvas* canvas) {
    for (int i = 0; i < canvas->slot_count; ++i)
        glDeleteTextures(1, &canvas->slots[i].name);
    for (int i = 0; i < canvas->program_count; ++i)
        glDeleteProgram(canvas->programs[i]);
    glDeleteVertexArrays(1, &canvas->no_attributes);
    glDeleteTextures(1, &canvas->picture);
    glDeleteFramebuffers(1, &canvas->target_framebuffer);
    free(canvas->slots);
    free(canvas->programs);
    free(canvas);
}
