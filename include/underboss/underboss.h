/* The whole library. Each header can also be included alone. */
#ifndef UNDERBOSS_UNDERBOSS_H
#define UNDERBOSS_UNDERBOSS_H

#include <underboss/batch.h>
#include <underboss/boss.h>
#include <underboss/engine.h>
#include <underboss/food.h>
#include <underboss/game.h>
#include <underboss/match.h>
#include <underboss/member.h>
#include <underboss/mob.h>
#include <underboss/move.h>
#include <underboss/offer.h>
#include <underboss/player.h>
#include <underboss/print.h>
#include <underboss/rules.h>
#include <underboss/state.h>
#include <underboss/status.h>

#endif
