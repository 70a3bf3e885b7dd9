"""The student's kit, behind `python -m underboss`. Nothing in here is public.

The library decides what is sent to a bot, which games are played and what is reported. This code
supplies what differs between systems: processes, pipes and the console.
"""
