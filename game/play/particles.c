#include "play/shots.h"

#include "play/body.h"

double world_random(world *w)
{
    w->random = w->random * 6364136223846793005U + 1442695040888963407U;
    return (double)(w->random >> 11) / 0x1p52 - 1;
}

// In statements of their own, because the order in which a call's arguments are worked out is the compiler's choice.
static sl_vec3 scatter(world *w, double across, double up, double lift)
{
    const double x = world_random(w) * across;
    const double y = world_random(w) * up + lift;
    return sl_vec(x, y, 0);
}

mote *particles_add(world *w, effect e, sl_vec3 at, sl_vec3 velocity, int life)
{
    mote *m = &w->particles[w->next_particle];
    w->next_particle = (w->next_particle + 1) % MAX_PARTICLES;
    *m = (mote){.at = at, .was = at, .velocity = velocity, .effect = e, .size = 1, .life = life};
    return m;
}

void particles_burst(world *w, effect e, sl_vec3 at, int count)
{
    const bool dust = e == EFFECT_DUST;
    at.y += dust ? 0.2 : 0;
    for (; count > 0; count--)
        particles_add(w, e, at, dust ? scatter(w, 2.5, 0.4, 0.8) : scatter(w, 6, 5, 2), 16)->gravity = dust ? 0 : 18;
}

void particles_explode(world *w, sl_vec3 at, double size)
{
    particles_add(w, EFFECT_EXPLOSION, at, sl_vec(0, 0.5, 0), 20)->size = size;
    particles_burst(w, EFFECT_SPARK, at, 7);
    world_sound(w, SOUND_EXPLODE);
}

void particles_ring(world *w, sl_vec3 at)
{
    for (int degrees = 0; degrees < 360; degrees += 30)
        particles_add(w, EFFECT_EXPLOSION, at,
                      sl_scale(sl_vec(sl_cos(degrees), sl_sin(degrees), 0), degrees % 60 ? 7 : 4), 36);
}

void particles_shatter(world *w, sl_tile tile, sl_vec3 at)
{
    for (int count = 0; count < 7; count++) {
        const sl_vec3 from = sl_add(at, scatter(w, 0.35, 0.35, 0));
        mote *piece = particles_add(w, EFFECT_DUST, from, sl_add(scatter(w, 4, 3, 6), sl_vec(0, 0, 2)), 40);
        piece->tile = tile;
        piece->size = 0.35;
        piece->gravity = 40;
    }
    particles_burst(w, EFFECT_DUST, at, 4);
}

void particles_step(world *w)
{
    for (int index = 0; index < MAX_PARTICLES; index++) {
        mote *m = &w->particles[index];
        if (m->age >= m->life)
            continue;
        if (m->homeward)
            m->velocity = sl_scale(sl_sub(body_centre(&w->player.body), m->at),
                                   TICKS_PER_SECOND * (m->age + 1.0) / m->life / (m->life - m->age));
        m->velocity.y -= m->gravity * TICK_SECONDS;
        m->was = m->at;
        m->at = sl_add(m->at, sl_scale(m->velocity, TICK_SECONDS));
        m->age++;
    }
}
